Version: 1
Draft: true
ResourceType: {From: alicloud_maxcompute_project, To: ALIYUN::MaxCompute::Project}
Properties:
  comment: Comment
  default_quota: DefaultQuota
  project_name: Name
Attributes:
  project_name: Name
# Unmapped: ip_white_list, is_logical, product_type, properties, security_properties, status, tags, three_tier_model
