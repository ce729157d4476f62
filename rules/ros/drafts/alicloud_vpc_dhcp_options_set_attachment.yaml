Version: 1
Draft: true
ResourceType: {From: alicloud_vpc_dhcp_options_set_attachment, To: ALIYUN::VPC::DhcpOptionsSetAttachment}
Properties:
  dhcp_options_set_id: DhcpOptionsSetId
  vpc_id: VpcId
# Unmapped: dry_run
