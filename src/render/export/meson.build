isal_dep = dependency('libisal', required: get_option('isal'), include_type: 'system')
export_beneath = [picture_dep]
export_library = static_library('incline-export',
  'incline-deflate.c',
  'incline-export.c',
  'incline-format.c',
  'incline-live.c',
  'incline-png.c',
  'incline-sheet.c',
  'incline-svg.c',
  'incline-target.c',
  c_args: isal_dep.found() ? ['-DHAVE_ISAL'] : [],
  dependencies: [export_beneath, isal_dep, dependency('zlib')],
)
export_dep = declare_dependency(link_with: export_library, include_directories: '.', dependencies: export_beneath)
