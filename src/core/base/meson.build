base_beneath = [dependency('gio-unix-2.0', version: '>= 2.74', include_type: 'system'), cc.find_library('m')]
base_library = static_library('incline-base',
  'incline-base.c',
  'incline-files.c',
  'incline-json.c',
  'incline-markup.c',
  'incline-numbers.c',
  'incline-output.c',
  'incline-parallel.c',
  'incline-path-index.c',
  'incline-path.c',
  'incline-rect-index.c',
  'incline-text.c',
  dependencies: [base_beneath, dependency('libxml-2.0', include_type: 'system')],
)
base_dep = declare_dependency(link_with: base_library, include_directories: '.', dependencies: base_beneath)
