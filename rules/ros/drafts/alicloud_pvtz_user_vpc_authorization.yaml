Version: 1
Draft: true
ResourceType: {From: alicloud_pvtz_user_vpc_authorization, To: ALIYUN::PVTZ::UserVpcAuthorization}
Properties:
  auth_channel: AuthChannel
  auth_type: AuthType
  authorized_user_id: AuthorizedUserId
