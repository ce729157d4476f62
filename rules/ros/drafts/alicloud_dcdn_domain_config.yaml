Version: 1
Draft: true
ResourceType: {From: alicloud_dcdn_domain_config, To: ALIYUN::DCDN::Domain}
Properties:
  domain_name: DomainName
# Unmapped: function_args, function_name, parent_id
