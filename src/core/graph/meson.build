graph_beneath = [base_dep]
graph_library = static_library('incline-graph',
  'incline-branch-path.c',
  'incline-draft.c',
  'incline-edge-merge.c',
  'incline-edited-graph.c',
  'incline-exclusion.c',
  'incline-graph.c',
  'incline-identity.c',
  'incline-mask.c',
  'incline-presence.c',
  'incline-project-builder.c',
  'incline-project-file.c',
  'incline-sweep.c',
  dependencies: graph_beneath,
)
graph_dep = declare_dependency(link_with: graph_library, include_directories: '.', dependencies: graph_beneath)
