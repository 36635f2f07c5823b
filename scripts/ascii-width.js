// Stands in for string-width, whose Unicode tables take as long to load as the rest of yargs. yargs needs it only to lay out
// the help, which is ASCII, but does so for every command that it runs.
export default (text) => text.length;
