Version: 1
Draft: true
ResourceType: {From: alicloud_cloud_firewall_vpc_firewall_cen, To: ALIYUN::CLOUDFW::VpcFirewallCen}
Properties:
  cen_id: CenId
  member_uid: MemberUid
  vpc_firewall_name: VpcFirewallName
  vpc_region: VpcRegion
Attributes:
  vpc_firewall_id: VpcFirewallId
# Unmapped: lang, local_vpc, status
