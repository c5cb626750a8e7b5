subdir('core')
subdir('render')
subdir('cli')
subdir('app')

incline_cli = executable('incline-cli', 'cli/main.c', cli_sources, dependencies: render_dep, install: true)
incline = executable('incline', 'app/main.c', dependencies: app_dep, install: true)
