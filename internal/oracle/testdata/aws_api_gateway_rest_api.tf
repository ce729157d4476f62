resource "aws_api_gateway_rest_api" "it" {
  name                         = local.name
  description                  = "The shop"
  api_key_source               = "AUTHORIZER"
  binary_media_types           = ["image/png"]
  disable_execute_api_endpoint = true
  minimum_compression_size     = 1024
  policy                       = local.policy
  tags                         = local.tags
  endpoint_configuration {
    types            = ["PRIVATE"]
    ip_address_type  = "dualstack"
    vpc_endpoint_ids = ["vpce-0a1b2c3d"]
  }
}

resource "aws_api_gateway_rest_api" "it_body" {
  name              = local.name
  body              = jsonencode({ openapi = "3.0.1", info = { title = "Imported", version = "v7" }, paths = {} }) # needed
  fail_on_warnings  = true
  parameters        = { basepath = "ignore" }
  put_rest_api_mode = "merge"
}

resource "aws_api_gateway_rest_api" "it_uncompressed" {
  name                     = local.name
  minimum_compression_size = -1 # needed
}
