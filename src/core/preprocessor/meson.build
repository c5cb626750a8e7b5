preprocessor_beneath = [graph_dep]
preprocessor_library = static_library('incline-preprocessor',
  'incline-conditions.c',
  'incline-directives.c',
  'incline-include-name.c',
  'incline-include-resolver.c',
  'incline-include-roots.c',
  'incline-name-index.c',
  'incline-system-headers.c',
  dependencies: preprocessor_beneath,
)
preprocessor_dep = declare_dependency(
  link_with: preprocessor_library,
  include_directories: '.',
  dependencies: preprocessor_beneath,
)
