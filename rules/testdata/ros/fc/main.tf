resource "alicloud_fc_service" "shop" {
  name            = "shop"
  description     = "orders"
  internet_access = false
  role            = "acs:ram::1234567890123456:role/fc"
  tags            = { team = "edge" }
  log_config {
    project                = "logs"
    logstore               = "fc"
    enable_request_metrics = true
  }
  nas_config {
    user_id  = 1000
    group_id = 1000
    mount_points {
      server_addr = "nas.example.com:/"
      mount_dir   = "/mnt/data"
    }
  }
  tracing_config {
    type   = "Jaeger"
    params = { endpoint = "http://tracing.example.com" }
  }
  vpc_config {
    security_group_id = "sg-1"
    vswitch_ids       = ["vsw-1"]
  }
}

resource "alicloud_fc_service" "bare" {
  name_prefix = "jobs-"
}

resource "alicloud_fc_function" "order" {
  service                = alicloud_fc_service.shop.name
  name                   = "order"
  description            = "checkout"
  runtime                = "python3.10"
  handler                = "index.handler"
  memory_size            = 512
  timeout                = 30
  initializer            = "index.start"
  initialization_timeout = 10
  instance_concurrency   = 1
  instance_type          = "e1"
  environment_variables  = { ENV = "prod" }
  oss_bucket             = "code"
  oss_key                = "order.zip"
}

resource "alicloud_fc_function" "image" {
  service = alicloud_fc_service.bare.name
  runtime = "custom-container"
  handler = "none"
  ca_port = 8080
  custom_container_config {
    image   = "registry.example.com/job:1"
    command = jsonencode(["/job"])
    args    = jsonencode(["run"])
  }
}

resource "alicloud_fc_trigger" "nightly" {
  service  = alicloud_fc_service.shop.name
  function = alicloud_fc_function.order.name
  name     = "nightly"
  type     = "timer"
  config   = jsonencode({ cronExpression = "0 0 3 * * *", enable = true })
}

resource "alicloud_fc_trigger" "topic" {
  service    = alicloud_fc_service.shop.name
  function   = alicloud_fc_function.order.name
  type       = "mns_topic"
  role       = "acs:ram::1234567890123456:role/mns"
  source_arn = "acs:mns:cn-hangzhou:1234567890123456:/topics/orders"
  config_mns = jsonencode({ notifyContentFormat = "JSON" })
}
