resource "aws_sns_topic" "news" {}
resource "time_sleep" "only" { create_duration = "1s" }
