resource "aws_cloudfront_origin_access_control" "main" {
  name                              = "site"
  description                       = "site"
  origin_access_control_origin_type = "s3"
  signing_behavior                  = "always"
  signing_protocol                  = "sigv4"
}

resource "aws_cloudfront_origin_access_identity" "main" {
}

resource "aws_cloudfront_cache_policy" "main" {
  name        = "site"
  comment     = "site"
  min_ttl     = 1
  default_ttl = 60
  max_ttl     = 600
  parameters_in_cache_key_and_forwarded_to_origin {
    enable_accept_encoding_brotli = true
    enable_accept_encoding_gzip   = true
    cookies_config {
      cookie_behavior = "whitelist"
      cookies {
        items = ["id"]
      }
    }
    headers_config {
      header_behavior = "whitelist"
      headers {
        items = ["Origin"]
      }
    }
    query_strings_config {
      query_string_behavior = "whitelist"
      query_strings {
        items = ["v"]
      }
    }
  }
}

resource "aws_cloudfront_origin_request_policy" "main" {
  name    = "site"
  comment = "site"
  cookies_config {
    cookie_behavior = "whitelist"
    cookies {
      items = ["id"]
    }
  }
  headers_config {
    header_behavior = "whitelist"
    headers {
      items = ["Origin"]
    }
  }
  query_strings_config {
    query_string_behavior = "whitelist"
    query_strings {
      items = ["v"]
    }
  }
}

resource "aws_cloudfront_function" "main" {
  name                         = "pass"
  runtime                      = "cloudfront-js-2.0"
  publish                      = true
  code                         = "function handler(e) { return e.request }"
  key_value_store_associations = ["arn:aws:cloudfront::111122223333:key-value-store/0a1b2c3d-0a1b-0a1b-0a1b-0a1b2c3d4e5f"]
}

resource "aws_cloudfront_distribution" "full" {
  enabled                         = true
  aliases                         = ["example.com"]
  comment                         = "site"
  default_root_object             = "index.html"
  http_version                    = "http2and3"
  is_ipv6_enabled                 = true
  price_class                     = "PriceClass_100"
  web_acl_id                      = "473e64fd-f30b-4765-81a0-62ad96dd167a"
  staging                         = false
  continuous_deployment_policy_id = "policy"
  origin {
    origin_id                = "site"
    domain_name              = "site.s3.amazonaws.com"
    origin_path              = "/live"
    origin_access_control_id = aws_cloudfront_origin_access_control.main.id
    origin_shield {
      enabled              = true
      origin_shield_region = "us-east-1"
    }
  }
  origin {
    origin_id                   = "api"
    domain_name                 = "api.example.com"
    connection_attempts         = 2
    connection_timeout          = 5
    response_completion_timeout = 60
    custom_header {
      name  = "X-From"
      value = "edge"
    }
    custom_origin_config {
      http_port                = 80
      https_port               = 443
      ip_address_type          = "ipv4"
      origin_protocol_policy   = "https-only"
      origin_ssl_protocols     = ["TLSv1.2"]
      origin_keepalive_timeout = 10
      origin_read_timeout      = 20
    }
  }
  origin {
    origin_id   = "inner"
    domain_name = "inner.example.com"
    vpc_origin_config {
      vpc_origin_id            = "vo_0a1b"
      origin_keepalive_timeout = 10
      origin_read_timeout      = 20
    }
  }
  origin_group {
    origin_id = "both"
    member {
      origin_id = "site"
    }
    member {
      origin_id = "api"
    }
    failover_criteria {
      status_codes = [500, 502]
    }
  }
  default_cache_behavior {
    target_origin_id          = "site"
    viewer_protocol_policy    = "redirect-to-https"
    allowed_methods           = ["GET", "HEAD"]
    cached_methods            = ["GET", "HEAD"]
    compress                  = true
    smooth_streaming          = false
    field_level_encryption_id = "C3KM2WVD605UAY"
    trusted_signers           = ["self"]
    min_ttl                   = 1
    default_ttl               = 60
    max_ttl                   = 600
    forwarded_values {
      query_string            = true
      query_string_cache_keys = ["v"]
      headers                 = ["Origin"]
      cookies {
        forward           = "whitelist"
        whitelisted_names = ["id"]
      }
    }
    lambda_function_association {
      event_type   = "origin-request"
      include_body = true
      lambda_arn   = "arn:aws:lambda:us-east-1:111122223333:function:edge:1"
    }
  }
  ordered_cache_behavior {
    path_pattern               = "/a/*"
    target_origin_id           = "site"
    viewer_protocol_policy     = "redirect-to-https"
    allowed_methods            = ["GET", "HEAD"]
    cached_methods             = ["GET", "HEAD"]
    cache_policy_id            = aws_cloudfront_cache_policy.main.id
    origin_request_policy_id   = aws_cloudfront_origin_request_policy.main.id
    response_headers_policy_id = "67f7725c-6f97-4210-82d7-5512b31e9d03"
    realtime_log_config_arn    = "arn:aws:cloudfront::111122223333:realtime-log-config/all"
    trusted_key_groups         = ["signers"]
    grpc_config {
      enabled = false
    }
    function_association {
      event_type   = "viewer-request"
      function_arn = aws_cloudfront_function.main.arn
    }
  }
  custom_error_response {
    error_code            = 404
    error_caching_min_ttl = 10
    response_code         = 200
    response_page_path    = "/index.html"
  }
  logging_config {
    bucket          = "logs.s3.amazonaws.com"
    prefix          = "site"
    include_cookies = true
  }
  restrictions {
    geo_restriction {
      restriction_type = "whitelist"
      locations        = ["DE"]
    }
  }
  viewer_certificate {
    acm_certificate_arn      = "arn:aws:acm:us-east-1:111122223333:certificate/1234abcd-12ab-34cd-56ef-1234567890ab"
    ssl_support_method       = "sni-only"
    minimum_protocol_version = "TLSv1.2_2021"
  }
  tags = { team = "web" }
}

resource "aws_cloudfront_distribution" "policies" {
  enabled = true
  origin {
    origin_id   = "site"
    domain_name = "site.s3.amazonaws.com"
    s3_origin_config {
      origin_access_identity = aws_cloudfront_origin_access_identity.main.cloudfront_access_identity_path
    }
  }
  default_cache_behavior {
    target_origin_id           = "site"
    viewer_protocol_policy     = "redirect-to-https"
    allowed_methods            = ["GET", "HEAD"]
    cached_methods             = ["GET", "HEAD"]
    cache_policy_id            = aws_cloudfront_cache_policy.main.id
    origin_request_policy_id   = aws_cloudfront_origin_request_policy.main.id
    response_headers_policy_id = "67f7725c-6f97-4210-82d7-5512b31e9d03"
    realtime_log_config_arn    = "arn:aws:cloudfront::111122223333:realtime-log-config/all"
    trusted_key_groups         = ["signers"]
    grpc_config {
      enabled = false
    }
    function_association {
      event_type   = "viewer-request"
      function_arn = aws_cloudfront_function.main.arn
    }
  }
  ordered_cache_behavior {
    path_pattern              = "/a/*"
    target_origin_id          = "site"
    viewer_protocol_policy    = "redirect-to-https"
    allowed_methods           = ["GET", "HEAD"]
    cached_methods            = ["GET", "HEAD"]
    compress                  = true
    smooth_streaming          = false
    field_level_encryption_id = "C3KM2WVD605UAY"
    trusted_signers           = ["self"]
    min_ttl                   = 1
    default_ttl               = 60
    max_ttl                   = 600
    forwarded_values {
      query_string            = true
      query_string_cache_keys = ["v"]
      headers                 = ["Origin"]
      cookies {
        forward           = "whitelist"
        whitelisted_names = ["id"]
      }
    }
    lambda_function_association {
      event_type   = "origin-request"
      include_body = true
      lambda_arn   = "arn:aws:lambda:us-east-1:111122223333:function:edge:1"
    }
  }
  restrictions {
    geo_restriction {
      restriction_type = "none"
    }
  }
  viewer_certificate {
    iam_certificate_id = "ASCAEXAMPLE"
    ssl_support_method = "sni-only"
  }
}

resource "aws_cloudfront_distribution" "bare" {
  enabled = true
  origin {
    origin_id   = "site"
    domain_name = "site.s3.amazonaws.com"
  }
  default_cache_behavior {
    target_origin_id       = "site"
    viewer_protocol_policy = "redirect-to-https"
    allowed_methods        = ["GET", "HEAD"]
    cached_methods         = ["GET", "HEAD"]
    forwarded_values {
      query_string = false
      cookies {
        forward = "none"
      }
    }
  }
  restrictions {
    geo_restriction {
      restriction_type = "none"
    }
  }
  viewer_certificate {
    cloudfront_default_certificate = true
  }
}

output "hosted_zone_id" {
  value = aws_cloudfront_distribution.full.hosted_zone_id
}
