provider "aws" {
  region = "eu-west-1"
}

resource "aws_s3_bucket" "media" {
  bucket = "example-media"
}

resource "aws_s3_bucket_versioning" "media" {
  bucket = aws_s3_bucket.media.id

  versioning_configuration {
    status = "Enabled"
  }
}

resource "aws_s3_bucket_public_access_block" "by_name" {
  bucket            = "example-media"
  block_public_acls = true
}

resource "aws_s3_bucket_versioning" "elsewhere" {
  bucket = "example-legacy"

  versioning_configuration {
    status = "Suspended"
  }
}

resource "aws_sns_topic" "versioned" {
  name = "versioned"

  depends_on = [aws_s3_bucket_versioning.media]
}
