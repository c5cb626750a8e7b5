i18n.gettext('incline', preset: 'glib', args: ['--add-comments=Translators', '--add-location=file'])
