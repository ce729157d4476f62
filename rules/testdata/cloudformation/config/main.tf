resource "aws_config_configuration_aggregator" "accounts" {
  name = "accounts"
  account_aggregation_source {
    account_ids = ["111122223333"]
    all_regions = false
    regions     = ["eu-west-1"]
  }
  tags = { team = "platform" }
}

resource "aws_config_configuration_aggregator" "organization" {
  name = "organization"
  organization_aggregation_source {
    role_arn    = "arn:aws:iam::111122223333:role/service"
    all_regions = false
    regions     = ["eu-west-1"]
  }
}

resource "aws_config_config_rule" "keys" {
  name                        = "keys"
  description                 = "Keys are rotated"
  input_parameters            = jsonencode({ maxAccessKeyAge = "90" })
  maximum_execution_frequency = "Six_Hours"
  evaluation_mode {
    mode = "DETECTIVE"
  }
  scope {
    tag_key   = "team"
    tag_value = "platform"
  }
  source {
    owner             = "AWS"
    source_identifier = "ACCESS_KEYS_ROTATED"
  }
}

resource "aws_config_config_rule" "guard" {
  name = "guard"
  scope {
    compliance_resource_id    = "orders"
    compliance_resource_types = ["AWS::DynamoDB::Table"]
  }
  source {
    owner = "CUSTOM_POLICY"
    source_detail {
      message_type = "ConfigurationItemChangeNotification"
    }
    custom_policy_details {
      policy_runtime            = "guard-2.x.x"
      policy_text               = "rule active { configuration.tableStatus == 'ACTIVE' }"
      enable_debug_log_delivery = true
    }
  }
}

resource "aws_config_config_rule" "custom" {
  name = "custom"
  source {
    owner             = "CUSTOM_LAMBDA"
    source_identifier = "arn:aws:lambda:us-east-1:111122223333:function:hook"
    source_detail {
      event_source                = "aws.config"
      message_type                = "ScheduledNotification"
      maximum_execution_frequency = "One_Hour"
    }
  }
}
