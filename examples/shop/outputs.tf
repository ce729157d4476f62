output "vpc_id" {
  value = module.network.vpc_id
}

output "web_server_ids" {
  value = module.web.server_ids
}
