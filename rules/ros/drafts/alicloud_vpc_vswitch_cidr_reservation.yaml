Version: 1
Draft: true
ResourceType: {From: alicloud_vpc_vswitch_cidr_reservation, To: ALIYUN::VPC::VSwitchCidrReservation}
Properties:
  ip_version: IpVersion
  vswitch_cidr_reservation_name: VSwitchCidrReservationName
  vswitch_id: VSwitchId
Attributes:
  vswitch_cidr_reservation_id: VSwitchCidrReservationId
# Unmapped: cidr_reservation_cidr, cidr_reservation_description, cidr_reservation_mask, cidr_reservation_type
