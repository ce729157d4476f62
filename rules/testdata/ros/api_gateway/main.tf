resource "alicloud_api_gateway_group" "shop" {
  name                = "shop"
  description         = "orders"
  base_path           = "/v1"
  instance_id         = "api-shared-vpc-001"
  vpc_intranet_enable = true
}

resource "alicloud_api_gateway_app" "mobile" {
  name        = "mobile"
  description = "phones"
  tags        = { team = "edge" }
}

resource "alicloud_api_gateway_vpc_access" "backend" {
  name        = "backend"
  vpc_id      = "vpc-1"
  instance_id = "i-1"
  port        = 8080
}

resource "alicloud_api_gateway_api" "http" {
  group_id          = alicloud_api_gateway_group.shop.id
  name              = "orders"
  description       = "orders"
  auth_type         = "APP"
  force_nonce_check = true
  service_type      = "HTTP"
  stage_names       = ["RELEASE", "TEST"]
  request_config {
    protocol    = "HTTPS"
    method      = "POST"
    path        = "/orders"
    mode        = "MAPPING"
    body_format = "STREAM"
  }
  http_service_config {
    address               = "https://example.com"
    method                = "POST"
    path                  = "/orders"
    timeout               = 3000
    content_type_category = "CUSTOM"
    content_type_value    = "application/json"
  }
  request_parameters {
    name          = "page"
    type          = "INT"
    required      = "OPTIONAL"
    in            = "QUERY"
    in_service    = "QUERY"
    name_service  = "p"
    default_value = "1"
    description   = "page"
  }
  constant_parameters {
    name        = "via"
    in          = "HEAD"
    value       = "gateway"
    description = "marker"
  }
  system_parameters {
    name         = "CaClientIp"
    in           = "HEAD"
    name_service = "client"
  }
}

resource "alicloud_api_gateway_api" "vpc" {
  group_id     = alicloud_api_gateway_group.shop.id
  name         = "stock"
  description  = "stock"
  auth_type    = "APP"
  service_type = "HTTP-VPC"
  request_config {
    protocol = "HTTP"
    method   = "GET"
    path     = "/stock"
    mode     = "PASSTHROUGH"
  }
  http_vpc_service_config {
    name                  = alicloud_api_gateway_vpc_access.backend.name
    method                = "GET"
    path                  = "/stock"
    timeout               = 2000
    content_type_category = "CUSTOM"
    content_type_value    = "text/plain"
  }
}

resource "alicloud_api_gateway_api" "event" {
  group_id     = alicloud_api_gateway_group.shop.id
  name         = "pay"
  description  = "pay"
  auth_type    = "APP"
  service_type = "FunctionCompute"
  request_config {
    protocol = "HTTP"
    method   = "GET"
    path     = "/pay"
    mode     = "MAPPING"
  }
  fc_service_config {
    region        = "cn-hangzhou"
    function_type = "FCEvent"
    service_name  = "shop"
    function_name = "pay"
    qualifier     = "LATEST"
    arn_role      = "acs:ram::1234567890123456:role/api"
    timeout       = 1000

    content_type_category = "CLIENT"
    content_type_value    = "not/sent"
  }
}

resource "alicloud_api_gateway_api" "trigger" {
  group_id     = alicloud_api_gateway_group.shop.id
  name         = "cart"
  description  = "cart"
  auth_type    = "APP"
  service_type = "FunctionCompute"
  request_config {
    protocol = "HTTP"
    method   = "GET"
    path     = "/cart"
    mode     = "MAPPING"
  }
  fc_service_config {
    region                = "cn-hangzhou"
    function_type         = "HttpTrigger"
    function_base_url     = "https://cart.example.com"
    path                  = "/cart"
    method                = "GET"
    only_business_path    = true
    content_type_category = "CUSTOM"
    content_type_value    = "text/plain"
    arn_role              = "acs:ram::1234567890123456:role/api"
    timeout               = 1000
  }
}

resource "alicloud_api_gateway_api" "mock" {
  group_id     = alicloud_api_gateway_group.shop.id
  name         = "ping"
  description  = "ping"
  auth_type    = "ANONYMOUS"
  service_type = "MOCK"
  request_config {
    protocol = "HTTP"
    method   = "GET"
    path     = "/ping"
    mode     = "MAPPING"
  }
  mock_service_config {
    result = "pong"
  }
}

resource "alicloud_api_gateway_app_attachment" "mobile" {
  group_id   = alicloud_api_gateway_group.shop.id
  api_id     = alicloud_api_gateway_api.http.api_id
  app_id     = alicloud_api_gateway_app.mobile.id
  stage_name = "RELEASE"
}
