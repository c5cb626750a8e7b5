analysis_beneath = [graph_dep]
analysis_library = static_library('incline-analysis',
  'incline-analysis.c',
  'incline-chain.c',
  'incline-closure.c',
  'incline-components.c',
  'incline-cycles.c',
  'incline-look-up.c',
  'incline-neighbourhood.c',
  'incline-rank.c',
  'incline-reach.c',
  'incline-search.c',
  dependencies: analysis_beneath,
)
analysis_dep = declare_dependency(link_with: analysis_library, include_directories: '.', dependencies: analysis_beneath)
