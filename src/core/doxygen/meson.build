doxygen_beneath = [preprocessor_dep]
doxygen_library = static_library('incline-doxygen',
  'incline-area.c',
  'incline-excerpt.c',
  'incline-file-list.c',
  'incline-html-folder.c',
  'incline-listing.c',
  'incline-name-lookup.c',
  'incline-page-name.c',
  'incline-page.c',
  'incline-site.c',
  'incline-statements.c',
  dependencies: doxygen_beneath,
)
doxygen_dep = declare_dependency(link_with: doxygen_library, include_directories: '.', dependencies: doxygen_beneath)
