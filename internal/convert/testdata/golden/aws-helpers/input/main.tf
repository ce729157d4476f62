provider "aws" {
  region = "eu-west-1"
}

resource "random_id" "suffix" {
  byte_length = 4
}

resource "aws_s3_bucket" "state" {
  bucket = "state-${random_id.suffix.hex}"
}

resource "time_sleep" "settle" {
  create_duration = "30s"

  depends_on = [aws_s3_bucket.state]
}

resource "null_resource" "seed" {
  provisioner "local-exec" {
    command = "echo seeded"
  }

  depends_on = [time_sleep.settle]
}

resource "aws_sns_topic" "ready" {
  name = "ready"

  depends_on = [null_resource.seed]
}
