resource "aws_wafv2_ip_set" "office" {
  name               = "office"
  scope              = "REGIONAL"
  description        = "web"
  tags               = { team = "web" }
  ip_address_version = "IPV4"
  addresses          = []
}

resource "aws_wafv2_regex_pattern_set" "bots" {
  name_prefix = "bots-"
  scope       = "REGIONAL"
  description = "web"
  tags        = { team = "web" }
  regular_expression {
    regex_string = "bot$"
  }
}

resource "aws_wafv2_rule_group" "own" {
  name        = "own"
  scope       = "REGIONAL"
  description = "web"
  tags        = { team = "web" }
  capacity    = 100
  custom_response_body {
    key          = "slow"
    content      = "Slow down"
    content_type = "TEXT_PLAIN"
  }
  visibility_config {
    cloudwatch_metrics_enabled = true
    metric_name                = "web"
    sampled_requests_enabled   = false
  }
  rule {
    name     = "bots"
    priority = 1
    action {
      count {}
    }
    statement {
      regex_pattern_set_reference_statement {
        arn = aws_wafv2_regex_pattern_set.bots.arn
        field_to_match {
          single_header {
            name = "user-agent"
          }
        }
        text_transformation {
          priority = 0
          type     = "NONE"
        }
      }
    }
    visibility_config {
      cloudwatch_metrics_enabled = true
      metric_name                = "web"
      sampled_requests_enabled   = false
    }
  }
}

resource "aws_wafv2_web_acl" "web" {
  name          = "web"
  scope         = "REGIONAL"
  description   = "web"
  tags          = { team = "web" }
  token_domains = ["example.com"]
  default_action {
    allow {}
  }
  captcha_config {
    immunity_time_property {
      immunity_time = 120
    }
  }
  challenge_config {
    immunity_time_property {
      immunity_time = 600
    }
  }
  custom_response_body {
    key          = "slow"
    content      = "Slow down"
    content_type = "TEXT_PLAIN"
  }
  visibility_config {
    cloudwatch_metrics_enabled = true
    metric_name                = "web"
    sampled_requests_enabled   = false
  }
  rule {
    name     = "common"
    priority = 1
    override_action {
      none {}
    }
    statement {
      managed_rule_group_statement {
        name        = "AWSManagedRulesCommonRuleSet"
        vendor_name = "AWS"
        rule_action_override {
          name = "SizeRestrictions_BODY"
          action_to_use {
            count {}
          }
        }
      }
    }
    visibility_config {
      cloudwatch_metrics_enabled = true
      metric_name                = "web"
      sampled_requests_enabled   = false
    }
  }
  rule {
    name     = "own"
    priority = 2
    override_action {
      count {}
    }
    statement {
      rule_group_reference_statement {
        arn = aws_wafv2_rule_group.own.arn
      }
    }
    visibility_config {
      cloudwatch_metrics_enabled = true
      metric_name                = "web"
      sampled_requests_enabled   = false
    }
  }
  rule {
    name     = "rate"
    priority = 3
    action {
      block {
        custom_response {
          response_code            = 429
          custom_response_body_key = "slow"
        }
      }
    }
    statement {
      rate_based_statement {
        limit = 100
        scope_down_statement {
          and_statement {
            statement {
              not_statement {
                statement {
                  ip_set_reference_statement {
                    arn = aws_wafv2_ip_set.office.arn
                  }
                }
              }
            }
            statement {
              byte_match_statement {
                search_string         = "/login"
                positional_constraint = "STARTS_WITH"
                field_to_match {
                  uri_path {}
                }
                text_transformation {
                  priority = 0
                  type     = "NONE"
                }
              }
            }
          }
        }
      }
    }
    visibility_config {
      cloudwatch_metrics_enabled = true
      metric_name                = "web"
      sampled_requests_enabled   = false
    }
  }
}

resource "aws_wafv2_web_acl_association" "web" {
  web_acl_arn  = aws_wafv2_web_acl.web.arn
  resource_arn = "arn:aws:elasticloadbalancing:us-east-1:111122223333:loadbalancer/app/web/0a1b"
}

resource "aws_wafv2_web_acl_logging_configuration" "web" {
  resource_arn            = aws_wafv2_web_acl.web.arn
  log_destination_configs = ["arn:aws:s3:::aws-waf-logs-web"]
  redacted_fields {
    method {}
  }
  redacted_fields {
    query_string {}
  }
  redacted_fields {
    uri_path {}
  }
  redacted_fields {
    single_header {
      name = "cookie"
    }
  }
  logging_filter {
    default_behavior = "DROP"
    filter {
      behavior    = "KEEP"
      requirement = "MEETS_ANY"
      condition {
        action_condition {
          action = "BLOCK"
        }
      }
      condition {
        label_name_condition {
          label_name = "app:bot"
        }
      }
    }
  }
}
