resource "time_sleep" "only" { create_duration = "1s" }
