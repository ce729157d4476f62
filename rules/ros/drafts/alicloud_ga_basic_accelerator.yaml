Version: 1
Draft: true
ResourceType: {From: alicloud_ga_basic_accelerator, To: ALIYUN::GA::BasicAccelerator}
Properties:
  auto_pay: AutoPay
  auto_renew: AutoRenew
  auto_renew_duration: AutoRenewDuration
  auto_use_coupon: AutoUseCoupon
  bandwidth_billing_type: BandwidthBillingType
  duration: Duration
  pricing_cycle: PricingCycle
  promotion_option_no: PromotionOptionNo
  resource_group_id: ResourceGroupId
Attributes:
  id: AcceleratorId
# Unmapped: basic_accelerator_name, cross_border_status, description, payment_type, tags
