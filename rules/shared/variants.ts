import { variantsOf, type Data, type Variant } from "@bridgelint/core/model";

/** The faulty variants that are sure to occur. Of a loose value, those are the certain ones, or all if all are faulty. */
export function certainlyFaulty(data: Data, isFaulty: (variant: Variant) => boolean): Variant[] {
  const faulty = variantsOf(data).filter(isFaulty);
  if (data.kind !== "either" || !data.loose || faulty.length === data.options.length) return faulty;
  return faulty.filter((variant) => data.certain?.includes(variant));
}
