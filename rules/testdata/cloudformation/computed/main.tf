# Policies with a key that is known only at deployment.
provider "aws" { region = "eu-west-1" }

resource "aws_cloudfront_distribution" "issuer" {
  enabled = true
  origin {
    origin_id   = "site"
    domain_name = "site.example.org"
    custom_origin_config {
      http_port              = 80
      https_port             = 443
      origin_protocol_policy = "https-only"
      origin_ssl_protocols   = ["TLSv1.2"]
    }
  }
  default_cache_behavior {
    target_origin_id       = "site"
    allowed_methods        = ["GET", "HEAD"]
    cached_methods         = ["GET", "HEAD"]
    viewer_protocol_policy = "https-only"
    cache_policy_id        = "658327ea-f89d-4fab-a63d-7e88639e58f6"
  }
  restrictions {
    geo_restriction { restriction_type = "none" }
  }
  viewer_certificate { cloudfront_default_certificate = true }
}

resource "aws_iam_openid_connect_provider" "main" {
  url            = "https://${aws_cloudfront_distribution.issuer.domain_name}"
  client_id_list = ["sts.amazonaws.com"]
}

locals {
  issuer = replace(aws_iam_openid_connect_provider.main.url, "https://", "")
  encoded = jsonencode({
    Version = "2012-10-17"
    Statement = [{
      Effect    = "Allow"
      Action    = "s3:GetObject"
      Resource  = "arn:aws:s3:::files/$${aws:userid}/*"
      Condition = { StringEquals = { "${local.issuer}:sub" = "app", "aws:RequestedRegion" = "eu-west-1" } }
    }]
  })
}

data "aws_iam_policy_document" "trust" {
  statement {
    actions = ["sts:AssumeRoleWithWebIdentity"]
    principals {
      type        = "Federated"
      identifiers = [aws_iam_openid_connect_provider.main.arn]
    }
    dynamic "condition" {
      for_each = [["sub", "app"], ["aud", "sts.amazonaws.com"], ["sub", "job"]]
      content {
        test     = "StringEquals"
        variable = "${local.issuer}:${condition.value[0]}"
        values   = [condition.value[1]]
      }
    }
  }
}

resource "aws_iam_role" "app" {
  assume_role_policy = data.aws_iam_policy_document.trust.json
  inline_policy {
    name   = "read"
    policy = local.encoded
  }
}

data "aws_iam_policy_document" "merged" {
  source_policy_documents = [local.encoded]
}

resource "aws_iam_policy" "read" { policy = data.aws_iam_policy_document.merged.json }

resource "aws_iam_role_policy" "written" {
  name   = "written"
  role   = aws_iam_role.app.name
  policy = <<-JSON
    {
      "Version": "2012-10-17",
      "Statement": [{
        "Sid": "", "Effect": "Allow", "Action": "sqs:SendMessage", "Resource": "*",
        "Condition": {"StringLike": {"${local.issuer}:sub": "app-*"}}
      }]
    }
  JSON
}

# Subnets of a block that Amazon chooses.
resource "aws_vpc" "dual" {
  cidr_block                       = "10.0.0.0/16"
  assign_generated_ipv6_cidr_block = true
}

resource "aws_subnet" "dual" {
  vpc_id          = aws_vpc.dual.id
  cidr_block      = "10.0.1.0/24"
  ipv6_cidr_block = cidrsubnet(aws_vpc.dual.ipv6_cidr_block, 8, 1)
}

resource "aws_vpc" "pooled" {
  ipv4_ipam_pool_id   = "ipam-pool-0123456789abcdef0"
  ipv4_netmask_length = 16
}

resource "aws_subnet" "pooled" {
  vpc_id     = aws_vpc.pooled.id
  cidr_block = cidrsubnet(aws_vpc.pooled.cidr_block, 12, 300)
}

# Placeholders in a policy.
resource "aws_s3_bucket" "files" { bucket_prefix = "files-" }

data "aws_caller_identity" "own" {}

data "aws_iam_policy_document" "files" {
  statement {
    actions   = ["s3:GetObject"]
    resources = ["_BUCKET_/public/*", "${aws_s3_bucket.files.arn}/shared/*"]
    principals {
      type = "AWS"
      identifiers = [
        provider::aws::arn_build("aws", "iam", "", data.aws_caller_identity.own.account_id, "root"),
        provider::aws::trim_iam_role_path(aws_iam_role.app.arn),
      ]
    }
  }
}

resource "aws_s3_bucket_policy" "files" {
  bucket = aws_s3_bucket.files.id
  policy = replace(replace(data.aws_iam_policy_document.files.json, "_BUCKET_", aws_s3_bucket.files.arn), "_UNUSED_", "x")
}
