Version: 1
Draft: true
ResourceType: {From: alicloud_pvtz_zone_attachment, To: ALIYUN::PVTZ::ZoneVpcBinder}
Properties:
  vpcs:
    To: Vpcs
    Type: List
    Schema:
      region_id: RegionId
      vpc_id: VpcId
  zone_id: ZoneId
# Unmapped: lang, user_client_ip, vpc_ids
