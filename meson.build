project('incline', 'c',
  version: '0.3.0',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

fs = import('fs')
gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

app_id = 'org.incline.Incline'
bindir = get_option('prefix') / get_option('bindir')
datadir = get_option('prefix') / get_option('datadir')

# The way from the programs to their data, so that an installation can be moved.
bindir_to_datadir = datadir
if not fs.is_absolute(get_option('bindir')) and not fs.is_absolute(get_option('datadir'))
  bindir_to_datadir = get_option('datadir')
  foreach part : get_option('bindir').split('/')
    bindir_to_datadir = '..' / bindir_to_datadir
  endforeach
endif

add_project_arguments(
  '-D_GNU_SOURCE',
  '-DG_LOG_DOMAIN="incline"',
  '-DGETTEXT_PACKAGE="incline"',
  '-DINCLINE_APP_ID="@0@"'.format(app_id),
  '-DINCLINE_VERSION="@0@"'.format(meson.project_version()),
  '-DINCLINE_BINDIR="@0@"'.format(bindir),
  '-DINCLINE_BINDIR_TO_DATADIR="@0@"'.format(bindir_to_datadir),
  # One code path serves Debian 12 and current libraries.
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  cc.get_supported_arguments(
    '-fno-math-errno',
    '-Wformat=2',
    '-Wimplicit-fallthrough',
    '-Wmissing-prototypes',
    '-Wpointer-arith',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    # Callbacks take what they are given, and initializers rely on the rest being zero.
    '-Wno-missing-field-initializers',
    '-Wno-unused-parameter',
  ),
  language: 'c',
)

subdir('po')
subdir('data')
subdir('ui')
subdir('src')
if get_option('tests')
  subdir('tests')
endif

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: true,
  update_mime_database: true,
)
