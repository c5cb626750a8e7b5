panes_beneath = [common_dep]
panes_library = static_library('incline-panes',
  'incline-chain-text.c',
  'incline-panel-rows.c',
  'incline-panel-text.c',
  'incline-panel.c',
  'incline-rank-table.c',
  'incline-row-list.c',
  'incline-row.c',
  'incline-sidebar.c',
  dependencies: panes_beneath,
)
panes_dep = declare_dependency(link_with: panes_library, include_directories: '.', dependencies: panes_beneath)
