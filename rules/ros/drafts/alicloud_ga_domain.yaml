Version: 1
Draft: true
ResourceType: {From: alicloud_ga_domain, To: ALIYUN::GA::Domain}
Properties:
  domain: Domain
# Unmapped: accelerator_id
