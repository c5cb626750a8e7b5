cli_sources = files(
  'incline-command-cycles.c',
  'incline-command-export.c',
  'incline-command-rank.c',
  'incline-command-show.c',
  'incline-command-why.c',
  'incline-input.c',
  'incline-json.c',
  'incline-print.c',
)
