report_beneath = [analysis_dep]
report_library = static_library('incline-report',
  'incline-describe-changes.c',
  'incline-describe-cuts.c',
  'incline-describe-numbers.c',
  'incline-describe-folders.c',
  'incline-describe-ways.c',
  'incline-describe.c',
  'incline-formats.c',
  'incline-namesakes.c',
  dependencies: report_beneath,
)
report_dep = declare_dependency(link_with: report_library, include_directories: '.', dependencies: report_beneath)
