provider "aws" { region = "us-east-1" }

resource "aws_iot_topic_rule" "cloudwatch_alarm" {
  enabled     = true
  name        = "cloudwatch_alarm"
  sql         = "SELECT * FROM 'sensors'"
  sql_version = "2016-03-23"
  cloudwatch_alarm {
    alarm_name   = "example"
    role_arn     = "arn:aws:iam::111122223333:role/app"
    state_reason = "example"
    state_value  = "ALARM"
  }
  error_action {
    cloudwatch_alarm {
      alarm_name   = "example"
      role_arn     = "arn:aws:iam::111122223333:role/app"
      state_reason = "example"
      state_value  = "ALARM"
    }
  }
}

resource "aws_iot_topic_rule" "cloudwatch_logs" {
  enabled     = true
  name        = "cloudwatch_logs"
  sql         = "SELECT * FROM 'sensors'"
  sql_version = "2016-03-23"
  cloudwatch_logs {
    batch_mode     = true
    log_group_name = "example"
    role_arn       = "arn:aws:iam::111122223333:role/app"
  }
  error_action {
    cloudwatch_logs {
      batch_mode     = true
      log_group_name = "example"
      role_arn       = "arn:aws:iam::111122223333:role/app"
    }
  }
}

resource "aws_iot_topic_rule" "cloudwatch_metric" {
  enabled     = true
  name        = "cloudwatch_metric"
  sql         = "SELECT * FROM 'sensors'"
  sql_version = "2016-03-23"
  cloudwatch_metric {
    metric_name      = "example"
    metric_namespace = "example"
    metric_timestamp = "example"
    metric_unit      = "example"
    metric_value     = "example"
    role_arn         = "arn:aws:iam::111122223333:role/app"
  }
  error_action {
    cloudwatch_metric {
      metric_name      = "example"
      metric_namespace = "example"
      metric_timestamp = "example"
      metric_unit      = "example"
      metric_value     = "example"
      role_arn         = "arn:aws:iam::111122223333:role/app"
    }
  }
}

resource "aws_iot_topic_rule" "dynamodb" {
  enabled     = true
  name        = "dynamodb"
  sql         = "SELECT * FROM 'sensors'"
  sql_version = "2016-03-23"
  dynamodb {
    hash_key_field  = "example"
    hash_key_type   = "STRING"
    hash_key_value  = "example"
    payload_field   = "example"
    range_key_field = "example"
    range_key_type  = "STRING"
    range_key_value = "example"
    role_arn        = "arn:aws:iam::111122223333:role/app"
    table_name      = "example"
  }
  error_action {
    dynamodb {
      hash_key_field  = "example"
      hash_key_type   = "STRING"
      hash_key_value  = "example"
      payload_field   = "example"
      range_key_field = "example"
      range_key_type  = "STRING"
      range_key_value = "example"
      role_arn        = "arn:aws:iam::111122223333:role/app"
      table_name      = "example"
    }
  }
}

resource "aws_iot_topic_rule" "dynamodbv2" {
  enabled     = true
  name        = "dynamodbv2"
  sql         = "SELECT * FROM 'sensors'"
  sql_version = "2016-03-23"
  dynamodbv2 {
    role_arn = "arn:aws:iam::111122223333:role/app"
    put_item {
      table_name = "example"
    }
  }
  error_action {
    dynamodbv2 {
      role_arn = "arn:aws:iam::111122223333:role/app"
      put_item {
        table_name = "example"
      }
    }
  }
}

resource "aws_iot_topic_rule" "elasticsearch" {
  enabled     = true
  name        = "elasticsearch"
  sql         = "SELECT * FROM 'sensors'"
  sql_version = "2016-03-23"
  elasticsearch {
    endpoint = "https://search.example.com"
    id       = "example"
    index    = "example"
    role_arn = "arn:aws:iam::111122223333:role/app"
    type     = "example"
  }
  error_action {
    elasticsearch {
      endpoint = "https://search.example.com"
      id       = "example"
      index    = "example"
      role_arn = "arn:aws:iam::111122223333:role/app"
      type     = "example"
    }
  }
}

resource "aws_iot_topic_rule" "firehose" {
  enabled     = true
  name        = "firehose"
  sql         = "SELECT * FROM 'sensors'"
  sql_version = "2016-03-23"
  error_action {
    firehose {
      batch_mode           = true
      delivery_stream_name = "example"
      role_arn             = "arn:aws:iam::111122223333:role/app"
      separator            = ","
    }
  }
  firehose {
    batch_mode           = true
    delivery_stream_name = "example"
    role_arn             = "arn:aws:iam::111122223333:role/app"
    separator            = ","
  }
}

resource "aws_iot_topic_rule" "http" {
  enabled     = true
  name        = "http"
  sql         = "SELECT * FROM 'sensors'"
  sql_version = "2016-03-23"
  error_action {
    http {
      confirmation_url = "https://example.com"
      url              = "https://example.com/in"
      http_header {
        key   = "example"
        value = "example"
      }
    }
  }
  http {
    confirmation_url = "https://example.com"
    url              = "https://example.com/in"
    http_header {
      key   = "example"
      value = "example"
    }
  }
}

resource "aws_iot_topic_rule" "iot_analytics" {
  enabled     = true
  name        = "iot_analytics"
  sql         = "SELECT * FROM 'sensors'"
  sql_version = "2016-03-23"
  error_action {
    iot_analytics {
      batch_mode   = true
      channel_name = "example"
      role_arn     = "arn:aws:iam::111122223333:role/app"
    }
  }
  iot_analytics {
    batch_mode   = true
    channel_name = "example"
    role_arn     = "arn:aws:iam::111122223333:role/app"
  }
}

resource "aws_iot_topic_rule" "iot_events" {
  enabled     = true
  name        = "iot_events"
  sql         = "SELECT * FROM 'sensors'"
  sql_version = "2016-03-23"
  error_action {
    iot_events {
      batch_mode = true
      input_name = "example"
      message_id = "example"
      role_arn   = "arn:aws:iam::111122223333:role/app"
    }
  }
  iot_events {
    batch_mode = true
    input_name = "example"
    message_id = "example"
    role_arn   = "arn:aws:iam::111122223333:role/app"
  }
}

resource "aws_iot_topic_rule" "kafka" {
  enabled     = true
  name        = "kafka"
  sql         = "SELECT * FROM 'sensors'"
  sql_version = "2016-03-23"
  error_action {
    kafka {
      client_properties = { team = "web" }
      destination_arn   = "example"
      key               = "example"
      partition         = "example"
      topic             = "example"
      header {
        key   = "example"
        value = "example"
      }
    }
  }
  kafka {
    client_properties = { team = "web" }
    destination_arn   = "example"
    key               = "example"
    partition         = "example"
    topic             = "example"
    header {
      key   = "example"
      value = "example"
    }
  }
}

resource "aws_iot_topic_rule" "kinesis" {
  enabled     = true
  name        = "kinesis"
  sql         = "SELECT * FROM 'sensors'"
  sql_version = "2016-03-23"
  error_action {
    kinesis {
      partition_key = "example"
      role_arn      = "arn:aws:iam::111122223333:role/app"
      stream_name   = "example"
    }
  }
  kinesis {
    partition_key = "example"
    role_arn      = "arn:aws:iam::111122223333:role/app"
    stream_name   = "example"
  }
}

resource "aws_iot_topic_rule" "lambda" {
  enabled     = true
  name        = "lambda"
  sql         = "SELECT * FROM 'sensors'"
  sql_version = "2016-03-23"
  error_action {
    lambda {
      function_arn = "arn:aws:lambda:us-east-1:111122223333:function:app"
    }
  }
  lambda {
    function_arn = "arn:aws:lambda:us-east-1:111122223333:function:app"
  }
}

resource "aws_iot_topic_rule" "republish" {
  enabled     = true
  name        = "republish"
  sql         = "SELECT * FROM 'sensors'"
  sql_version = "2016-03-23"
  error_action {
    republish {
      qos      = 1
      role_arn = "arn:aws:iam::111122223333:role/app"
      topic    = "example"
    }
  }
  republish {
    qos      = 1
    role_arn = "arn:aws:iam::111122223333:role/app"
    topic    = "example"
  }
}

resource "aws_iot_topic_rule" "s3" {
  enabled     = true
  name        = "s3"
  sql         = "SELECT * FROM 'sensors'"
  sql_version = "2016-03-23"
  error_action {
    s3 {
      bucket_name = "example"
      canned_acl  = "private"
      key         = "example"
      role_arn    = "arn:aws:iam::111122223333:role/app"
    }
  }
  s3 {
    bucket_name = "example"
    canned_acl  = "private"
    key         = "example"
    role_arn    = "arn:aws:iam::111122223333:role/app"
  }
}

resource "aws_iot_topic_rule" "sns" {
  description = "example"
  enabled     = true
  name        = "sns"
  sql         = "SELECT * FROM 'sensors'"
  sql_version = "2016-03-23"
  tags        = { team = "web" }
  error_action {
    sns {
      message_format = "RAW"
      role_arn       = "arn:aws:iam::111122223333:role/app"
      target_arn     = "example"
    }
  }
  sns {
    message_format = "RAW"
    role_arn       = "arn:aws:iam::111122223333:role/app"
    target_arn     = "example"
  }
  sqs {
    queue_url  = "example"
    role_arn   = "arn:aws:iam::111122223333:role/app"
    use_base64 = true
  }
}

resource "aws_iot_topic_rule" "sqs" {
  enabled     = true
  name        = "sqs"
  sql         = "SELECT * FROM 'sensors'"
  sql_version = "2016-03-23"
  error_action {
    sqs {
      queue_url  = "example"
      role_arn   = "arn:aws:iam::111122223333:role/app"
      use_base64 = true
    }
  }
  sqs {
    queue_url  = "example"
    role_arn   = "arn:aws:iam::111122223333:role/app"
    use_base64 = true
  }
}

resource "aws_iot_topic_rule" "step_functions" {
  enabled     = true
  name        = "step_functions"
  sql         = "SELECT * FROM 'sensors'"
  sql_version = "2016-03-23"
  error_action {
    step_functions {
      execution_name_prefix = "example"
      role_arn              = "arn:aws:iam::111122223333:role/app"
      state_machine_name    = "example"
    }
  }
  step_functions {
    execution_name_prefix = "example"
    role_arn              = "arn:aws:iam::111122223333:role/app"
    state_machine_name    = "example"
  }
}

resource "aws_iot_topic_rule" "timestream" {
  enabled     = true
  name        = "timestream"
  sql         = "SELECT * FROM 'sensors'"
  sql_version = "2016-03-23"
  error_action {
    timestream {
      database_name = "example"
      role_arn      = "arn:aws:iam::111122223333:role/app"
      table_name    = "example"
      dimension {
        name  = "example"
        value = "example"
      }
      timestamp {
        unit  = "SECONDS"
        value = "example"
      }
    }
  }
  timestream {
    database_name = "example"
    role_arn      = "arn:aws:iam::111122223333:role/app"
    table_name    = "example"
    dimension {
      name  = "example"
      value = "example"
    }
    timestamp {
      unit  = "SECONDS"
      value = "example"
    }
  }
}
