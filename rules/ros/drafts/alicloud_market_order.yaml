Version: 1
Draft: true
ResourceType: {From: alicloud_market_order, To: ALIYUN::MarketPlace::Order}
Properties:
  duration: {To: Duration, Default: 1}
  pricing_cycle: PricingCycle
  product_code: ProductCode
  quantity: Quantity
Attributes:
  id: OrderId
# Unmapped: components, coupon_id, package_version, pay_type
