doxygen_beneath = [preprocessor_dep]
doxygen_library = static_library('incline-doxygen',
  'incline-area.c',
  'incline-page-listing.c',
  'incline-page-main.c',
  'incline-page-name.c',
  'incline-page.c',
  'incline-resolver.c',
  'incline-site.c',
  'incline-survey.c',
  dependencies: doxygen_beneath,
)
doxygen_dep = declare_dependency(link_with: doxygen_library, include_directories: '.', dependencies: doxygen_beneath)
