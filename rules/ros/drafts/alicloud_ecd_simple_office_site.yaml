Version: 1
Draft: true
ResourceType: {From: alicloud_ecd_simple_office_site, To: ALIYUN::ECD::SimpleOfficeSite}
Properties:
  bandwidth: Bandwidth
  cen_id: CenId
  cen_owner_id: CenOwnerId
  cidr_block: CidrBlock
  desktop_access_type: DesktopAccessType
  enable_admin_access: EnableAdminAccess
  enable_internet_access: EnableInternetAccess
  office_site_name: OfficeSiteName
Attributes:
  id: OfficeSiteId
# Unmapped: enable_cross_desktop_access, mfa_enabled, sso_enabled
