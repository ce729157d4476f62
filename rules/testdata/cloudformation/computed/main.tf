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
