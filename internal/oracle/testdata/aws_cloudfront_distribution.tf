locals {
  certificate_arn = "arn:aws:acm:us-east-1:123456789012:certificate/11111111-2222-3333-4444-666666666666"
  function_arn    = "arn:aws:lambda:us-east-1:123456789012:function:resize"
}

resource "aws_cloudfront_distribution" "it" {
  enabled                         = true
  wait_for_deployment             = false # needed
  aliases                         = ["example.com"]
  comment                         = "The shop"
  default_root_object             = "index.html"
  http_version                    = "http2and3"
  is_ipv6_enabled                 = true
  price_class                     = "PriceClass_100"
  web_acl_id                      = "firewall"
  staging                         = true
  continuous_deployment_policy_id = "rollout"
  retain_on_delete                = true
  tags                            = local.tags
  origin {
    origin_id                   = "api"
    domain_name                 = "api.example.com"
    origin_path                 = "/live"
    connection_attempts         = 2
    connection_timeout          = 7
    response_completion_timeout = 65
    custom_header {
      name  = "X-From"
      value = "edge"
    }
    origin_shield {
      enabled              = true
      origin_shield_region = "eu-north-1"
    }
    custom_origin_config { # needed
      http_port                = 8080
      https_port               = 8443
      ip_address_type          = "dualstack"
      origin_protocol_policy   = "https-only"
      origin_ssl_protocols     = ["TLSv1.2"]
      origin_keepalive_timeout = 12
      origin_read_timeout      = 25
    }
  }
  default_cache_behavior {
    target_origin_id          = "api"
    viewer_protocol_policy    = "redirect-to-https"
    allowed_methods           = ["GET", "HEAD", "OPTIONS"]
    cached_methods            = ["GET", "HEAD"]
    compress                  = true
    smooth_streaming          = true
    field_level_encryption_id = "C3KM2WVD605UAY"
    trusted_signers           = ["self"]
    min_ttl                   = 11
    default_ttl               = 70
    max_ttl                   = 600
    forwarded_values { # needed
      query_string            = true
      query_string_cache_keys = ["page"]
      headers                 = ["Origin"]
      cookies {
        forward           = "whitelist"
        whitelisted_names = ["session"]
      }
    }
    lambda_function_association {
      event_type   = "origin-request"
      include_body = true
      lambda_arn   = "${local.function_arn}:1"
    }
  }
  ordered_cache_behavior {
    path_pattern               = "/pictures/*"
    target_origin_id           = "api"
    viewer_protocol_policy     = "redirect-to-https"
    allowed_methods            = ["GET", "HEAD", "OPTIONS"]
    cached_methods             = ["GET", "HEAD"]
    cache_policy_id            = "cache-policy" # needed
    origin_request_policy_id   = "request-policy"
    response_headers_policy_id = "headers-policy"
    realtime_log_config_arn    = "arn:aws:cloudfront::123456789012:realtime-log-config/all"
    trusted_key_groups         = ["signers"]
    grpc_config {
      enabled = true
    }
    function_association {
      event_type   = "viewer-request"
      function_arn = "arn:aws:cloudfront::123456789012:function/pass"
    }
  }
  custom_error_response { # needed
    error_code            = 404
    error_caching_min_ttl = 15
    response_code         = 200
    response_page_path    = "/missing.html"
  }
  logging_config {
    bucket          = "logs.s3.amazonaws.com"
    prefix          = "shop"
    include_cookies = true
  }
  restrictions {
    geo_restriction {
      restriction_type = "whitelist"
      locations        = ["DE"]
    }
  }
  viewer_certificate {
    acm_certificate_arn      = local.certificate_arn # needed
    ssl_support_method       = "sni-only"            # needed
    minimum_protocol_version = "TLSv1.2_2021"
  }
}

resource "aws_cloudfront_distribution" "it_bucket" {
  enabled             = true
  wait_for_deployment = false # needed
  origin {
    origin_id                = "site"
    domain_name              = "site.s3.amazonaws.com"
    origin_access_control_id = "signing"
    s3_origin_config {
      origin_access_identity = "origin-access-identity/cloudfront/E1EXAMPLE"
    }
  }
  origin {
    origin_id   = "inner"
    domain_name = "inner.example.com"
    vpc_origin_config { # needed
      vpc_origin_id            = "vo_0a1b"
      origin_keepalive_timeout = 12
      origin_read_timeout      = 25
    }
  }
  origin_group {
    origin_id = "both"
    member {
      origin_id = "site"
    }
    member {
      origin_id = "inner"
    }
    failover_criteria {
      status_codes = [500, 502]
    }
  }
  default_cache_behavior {
    target_origin_id           = "site"
    viewer_protocol_policy     = "redirect-to-https"
    allowed_methods            = ["GET", "HEAD", "OPTIONS"]
    cached_methods             = ["GET", "HEAD"]
    cache_policy_id            = "cache-policy" # needed
    origin_request_policy_id   = "request-policy"
    response_headers_policy_id = "headers-policy"
    realtime_log_config_arn    = "arn:aws:cloudfront::123456789012:realtime-log-config/all"
    trusted_key_groups         = ["signers"]
    grpc_config {
      enabled = true
    }
    function_association {
      event_type   = "viewer-request"
      function_arn = "arn:aws:cloudfront::123456789012:function/pass"
    }
  }
  ordered_cache_behavior {
    path_pattern              = "/pictures/*"
    target_origin_id          = "site"
    viewer_protocol_policy    = "redirect-to-https"
    allowed_methods           = ["GET", "HEAD", "OPTIONS"]
    cached_methods            = ["GET", "HEAD"]
    compress                  = true
    smooth_streaming          = true
    field_level_encryption_id = "C3KM2WVD605UAY"
    trusted_signers           = ["self"]
    min_ttl                   = 11
    default_ttl               = 70
    max_ttl                   = 600
    forwarded_values { # needed
      query_string            = true
      query_string_cache_keys = ["page"]
      headers                 = ["Origin"]
      cookies {
        forward           = "whitelist"
        whitelisted_names = ["session"]
      }
    }
    lambda_function_association {
      event_type   = "origin-request"
      include_body = true
      lambda_arn   = "${local.function_arn}:1"
    }
  }
  restrictions {
    geo_restriction {
      restriction_type = "none"
    }
  }
  viewer_certificate {
    cloudfront_default_certificate = true # needed
    minimum_protocol_version       = "TLSv1.2_2021"
  }
}
