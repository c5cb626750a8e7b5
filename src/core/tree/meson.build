tree_beneath = [preprocessor_dep]
tree_library = static_library('incline-tree',
  'incline-compile-command.c',
  'incline-compile-database.c',
  'incline-compiler-output.c',
  'incline-compiler.c',
  'incline-measured-includes.c',
  'incline-read-options.c',
  'incline-sources.c',
  'incline-tree-reader.c',
  'incline-tree-walk.c',
  'incline-tree.c',
  'incline-written-includes.c',
  dependencies: [tree_beneath, dependency('jansson', include_type: 'system')],
)
tree_dep = declare_dependency(link_with: tree_library, include_directories: '.', dependencies: tree_beneath)
