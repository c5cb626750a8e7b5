cli_beneath = [project_dep, export_dep]
cli_library = static_library('incline-cli',
  'incline-changed-dependencies.c',
  'incline-command-check.c',
  'incline-command-cuts.c',
  'incline-command-cycles.c',
  'incline-command-diff.c',
  'incline-command-export.c',
  'incline-command-folders.c',
  'incline-command-rank.c',
  'incline-command-show.c',
  'incline-command-why.c',
  'incline-folder-options.c',
  'incline-graph-json.c',
  'incline-print.c',
  'incline-request.c',
  dependencies: cli_beneath,
)
cli_dep = declare_dependency(link_with: cli_library, include_directories: '.', dependencies: cli_beneath)
