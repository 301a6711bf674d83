environment = "prod"
log_level   = "WARNING"
