Version: 1
Draft: true
ResourceType: {From: alicloud_common_bandwidth_package_attachment, To: ALIYUN::VPC::CommonBandwidthPackageIp}
Properties:
  bandwidth_package_id: BandwidthPackageId
# Unmapped: bandwidth_package_bandwidth, cancel_common_bandwidth_package_ip_bandwidth, instance_id, ip_type
