variable "environment" {
  description = "The environment's name, which is part of every resource's name."
  type        = string
}

variable "cidr_block" {
  description = "The VPC's address range."
  type        = string
}

variable "partner_cidr_blocks" {
  description = "Outside addresses that the function may call over HTTPS."
  type        = list(string)
}
