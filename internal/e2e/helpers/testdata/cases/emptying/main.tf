resource "aws_s3_bucket" "logs" {
  bucket        = "trail"
  force_destroy = true
  tags          = { Team = "web" }
}

resource "time_sleep" "keeps_the_function" { create_duration = "1s" }
