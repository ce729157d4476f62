provider "aws" {
  region = "eu-west-1"
}

provider "aws" {
  alias  = "us"
  region = "us-east-1"
}

resource "aws_s3_bucket" "eu" {
  bucket = "ferry-eu"
}

resource "aws_s3_bucket_replication_configuration" "eu" {
  bucket = aws_s3_bucket.eu.id
  role   = "arn:aws:iam::123456789012:role/replication"
  rule {
    status = "Enabled"
    destination {
      bucket = aws_s3_bucket.us.arn
    }
  }
}

resource "aws_s3_bucket" "us" {
  provider = aws.us

  bucket = "ferry-us"
}

resource "aws_s3_bucket_replication_configuration" "us" {
  provider = aws.us

  bucket = aws_s3_bucket.us.id
  role   = "arn:aws:iam::123456789012:role/replication"
  rule {
    status = "Enabled"
    destination {
      bucket = aws_s3_bucket.eu.arn
    }
  }
}
