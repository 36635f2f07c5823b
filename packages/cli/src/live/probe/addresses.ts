import { lookup } from "node:dns/promises";
import { BlockList, isIPv6 } from "node:net";
import type { Address } from "../settings.ts";

/** Where probes may go. A server on the internet must not steer them into the user's own network. */
export type Network = "public" | "private";

const familyOf = (address: string): "ipv4" | "ipv6" => (isIPv6(address) ? "ipv6" : "ipv4");

function subnets(...ranges: string[]): BlockList {
  const list = new BlockList();
  for (const [network = "", prefix] of ranges.map((range) => range.split("/")))
    list.addSubnet(network, Number(prefix), familyOf(network));
  return list;
}

/** No view is served from these, but cloud machines keep their credentials there. */
const LINK_LOCAL = subnets("169.254.0.0/16", "fe80::/10", "fd00:ec2::/32");
const PRIVATE = subnets(
  ...["0.0.0.0/8", "10.0.0.0/8", "100.64.0.0/10", "127.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16"],
  ...["::/127", "fc00::/7"],
);

export function isAllowedIn(network: Network, address: string): boolean {
  const family = familyOf(address);
  return !LINK_LOCAL.check(address, family) && (network === "private" || !PRIVATE.check(address, family));
}

export const addressesOf = ({ hostname }: URL): Promise<{ address: string; family: number }[]> =>
  lookup(hostname.replace(/^\[|\]$/g, ""), { all: true });

export async function networkOf(server: Address): Promise<Network> {
  if ("command" in server) return "private";
  const addresses = await addressesOf(server.url).catch(() => []);
  return addresses.length === 0 || addresses.some(({ address }) => isAllowedIn("public", address))
    ? "public"
    : "private";
}
