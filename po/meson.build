i18n.gettext('incline')
