subdir('core')
subdir('cli')

incline_cli = executable('incline-cli', 'cli/main.c', cli_sources, dependencies: core_dep, install: true)
