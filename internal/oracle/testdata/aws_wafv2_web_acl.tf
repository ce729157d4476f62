resource "aws_wafv2_web_acl" "it" {
  name          = local.name # needed
  scope         = "REGIONAL"
  description   = "The shop"
  tags          = local.tags
  token_domains = ["example.com"]
  default_action {
    allow { # needed
      custom_request_handling {
        insert_header {
          name  = "seen"
          value = "yes"
        }
      }
    }
  }
  captcha_config {
    immunity_time_property {
      immunity_time = 120 # needed
    }
  }
  challenge_config {
    immunity_time_property {
      immunity_time = 600 # needed
    }
  }
  custom_response_body {
    key          = "slow"
    content      = "Slow down"
    content_type = "TEXT_PLAIN"
  }
  visibility_config {
    cloudwatch_metrics_enabled = true
    metric_name                = "shop"
    sampled_requests_enabled   = false
  }
  rule { # needed
    name     = "robots"
    priority = 1
    override_action { # needed
      none {} # needed
    }
    statement {
      managed_rule_group_statement { # needed
        name        = "AWSManagedRulesBotControlRuleSet"
        vendor_name = "AWS"
        version     = "Version_3.0"
        rule_action_override {
          name = "CategoryAI"
          action_to_use {
            count {}
          }
        }
        managed_rule_group_configs { # needed
          aws_managed_rules_bot_control_rule_set { # needed
            inspection_level        = "TARGETED"
            enable_machine_learning = true
          }
        }
      }
    }
    visibility_config {
      cloudwatch_metrics_enabled = true
      metric_name                = "shop"
      sampled_requests_enabled   = false
    }
  }
  rule { # needed
    name     = "rate"
    priority = 2
    rule_label {
      name = "busy"
    }
    action { # needed
      block { # needed
        custom_response {
          response_code            = 429
          custom_response_body_key = "slow"
        }
      }
    }
    statement {
      rate_based_statement { # needed
        limit                 = 100
        evaluation_window_sec = 60
        scope_down_statement {
          not_statement {
            statement {
              geo_match_statement {
                country_codes = ["DE"]
              }
            }
          }
        }
      }
    }
    visibility_config {
      cloudwatch_metrics_enabled = true
      metric_name                = "shop"
      sampled_requests_enabled   = false
    }
  }
}

resource "aws_wafv2_web_acl" "it_match" {
  name  = local.name # needed
  scope = "REGIONAL"
  default_action {
    block {} # needed
  }
  visibility_config {
    cloudwatch_metrics_enabled = true
    metric_name                = "shop"
    sampled_requests_enabled   = false
  }
  rule { # needed
    name     = "login"
    priority = 1
    action { # needed
      allow {} # needed
    }
    statement {
      or_statement { # needed
        statement {
          byte_match_statement { # needed
            search_string         = "/login"
            positional_constraint = "STARTS_WITH"
            field_to_match { # needed
              single_header { # needed
                name = "referer"
              }
            }
            text_transformation {
              priority = 11
              type     = "LOWERCASE"
            }
          }
        }
        statement {
          sqli_match_statement { # needed
            sensitivity_level = "HIGH"
            field_to_match { # needed
              body { # needed
                oversize_handling = "MATCH"
              }
            }
            text_transformation {
              priority = 11
              type     = "LOWERCASE"
            }
          }
        }
        statement {
          size_constraint_statement { # needed
            comparison_operator = "GT"
            size                = 4096
            field_to_match { # needed
              query_string {} # needed
            }
            text_transformation {
              priority = 11
              type     = "LOWERCASE"
            }
          }
        }
      }
    }
    visibility_config {
      cloudwatch_metrics_enabled = true
      metric_name                = "shop"
      sampled_requests_enabled   = false
    }
  }
}
