Version: 1
ResourceType: {From: aws_vpc_ipam_preview_next_cidr}
Unsupported: it asks IPAM a question and makes nothing; give the VPC ipv4_ipam_pool_id and ipv4_netmask_length instead
