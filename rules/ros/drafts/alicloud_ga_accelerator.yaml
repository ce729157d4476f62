Version: 1
Draft: true
ResourceType: {From: alicloud_ga_accelerator, To: ALIYUN::GA::Accelerator}
Properties:
  accelerator_name: AcceleratorName
  auto_renew_duration: AutoRenewDuration
  bandwidth_billing_type: BandwidthBillingType
  cross_border_mode: CrossBorderMode
  cross_border_status: CrossBorderStatus
  description: Description
  duration: Duration
  payment_type: PaymentType
  pricing_cycle: PricingCycle
  promotion_option_no: PromotionOptionNo
  renewal_status: RenewalStatus
  resource_group_id: ResourceGroupId
  spec: Spec
Attributes:
  id: AcceleratorId
  payment_type: PaymentType
# Unmapped: auto_use_coupon, tags
