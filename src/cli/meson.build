cli_sources = files(
  'incline-cli-cycles.c',
  'incline-cli-export.c',
  'incline-cli-input.c',
  'incline-cli-output.c',
  'incline-cli-rank.c',
  'incline-cli-show.c',
  'incline-cli-why.c',
)
